create role dbt_prod login password 'change me';
create role dbt_ci login password 'change me too';

-- Unless you are a superuser, you can grant only for roles that you are a member of.
do $$
declare owner regrole;
begin
  for owner in
    select 'dbt_prod'::regrole::oid
    union select datdba from pg_database where datname = current_database()
    union select unnest(array[nspowner, coalesce(relowner, nspowner)])
    from pg_namespace n left join pg_class on relnamespace = n.oid where nspname in ('raw', 'analytics')
  loop
    continue when pg_has_role(owner, 'usage');
    begin
      execute format('grant %s to %I', owner, current_user);
    exception when insufficient_privilege or invalid_grant_operation then
      raise warning 'You cannot act for %. Have it run the grants on what it owns.', owner;
    end;
  end loop;
end $$;

grant create, temporary on database "warehouse" to dbt_prod, dbt_ci;

-- Both read the sources. Repeat for each source schema, and have its owner set default privileges too.
do $$
begin
  grant usage on schema "raw" to dbt_prod, dbt_ci;
  grant select on all tables in schema "raw" to dbt_prod, dbt_ci;
exception when insufficient_privilege then
  raise warning 'Have the owner of % grant usage on it, and select on its tables, to dbt_prod, dbt_ci.', 'raw';
end $$;

-- Production owns its schema, and checks only read it. Repeat for each custom schema that exists.
create schema if not exists "analytics" authorization dbt_prod;
do $$
begin
  grant usage on schema "analytics" to dbt_ci;
  grant select on all tables in schema "analytics" to dbt_ci;
exception when insufficient_privilege then
  raise warning 'Have the owner of % grant usage on it, and select on its tables, to dbt_ci.', 'analytics';
end $$;
alter default privileges for role dbt_prod in schema "analytics" grant select on tables to dbt_ci;

-- Lets the nightly run drop old branch schemas.
grant dbt_ci to dbt_prod;

-- A deploy points other roles' views at the tables that it replaces, so it must be a member of those roles.
do $$
declare owned record;
begin
  for owned in
    with recursive above(oid) as (
      select c.oid from pg_class c join pg_namespace n on n.oid = relnamespace where nspname in ('analytics')
      union select ev_class from above
      join pg_depend on refclassid = 'pg_class'::regclass and refobjid = above.oid and classid = 'pg_rewrite'::regclass
      join pg_rewrite r on r.oid = objid)
    select relowner::regrole as owner, rolsuper or rolcreaterole as is_admin, string_agg(c.oid::regclass::text, ', ') as views
    from above join pg_class c using (oid) join pg_roles r on r.oid = relowner
    where relkind in ('v', 'm') and not pg_has_role('dbt_prod', relowner, 'usage') group by 1, 2
  loop
    begin
      if owned.is_admin then raise insufficient_privilege; end if;
      execute format('grant %s to dbt_prod', owned.owner);
      raise notice 'dbt_prod is now a member of %, which owns %.', owned.owner, owned.views;
    exception when insufficient_privilege or invalid_grant_operation then
      raise warning 'dbt_prod cannot join %. Give % to a role that it can join, and run this block again.', owned.owner, owned.views;
    end;
  end loop;
end $$;
