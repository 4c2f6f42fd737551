def model(dbt, session):
    dbt.config(packages=["numpy"], tags=["python"])
    # dbt.ref("commented_out")
    weather = dbt.source("field", "weather")
    return dbt.ref("harvests").join(weather)
