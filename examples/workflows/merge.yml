# Deploys each merge and publishes the new state. The nightly run also drops branch schemas older than 14 days.
name: dbt publish

on:
  push:
    branches: [main]
  schedule:
    - cron: "17 3 * * *"

permissions:
  contents: read
  id-token: write # to sign in to AWS
  pull-requests: read # for the labels full-refresh and restate on merged pull requests

# One deploy at a time, refreshes included, and none is cut off halfway.
concurrency:
  group: dbt-production
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment: production
    timeout-minutes: 360
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.DBT_STATE_WRITE_ROLE }}
          aws-region: ${{ vars.AWS_REGION }}
          # The keys have to outlast the job. The role's maximum session duration must be as long.
          role-duration-seconds: 21600

      - uses: OWNER/slim-ci@v0
        with:
          state: ${{ vars.DBT_STATE }}
          database-url: ${{ secrets.DBT_PROD_DATABASE_URL }}
          schema: analytics
