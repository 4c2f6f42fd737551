# Runs the models that you name again, then their descendants. Start it from the Actions tab.
name: dbt backfill, restate or refresh

on:
  workflow_dispatch:
    inputs:
      command:
        description: >-
          backfill keeps each table's rows. restate repairs them, and keeps what cannot be rebuilt.
          refresh starts from nothing, and loses what sources no longer hold.
        type: choice
        options: [backfill, restate, refresh]
        default: backfill
      select:
        description: The models to run.
        type: string
        required: true
      since:
        description: To restate snapshots, the time in UTC from which their versions are taken out, such as 2024-01-01.
        type: string
      full-refresh:
        description: Let restate overwrite history that cannot be rebuilt. Run it without this first, to see the numbers.
        type: boolean
        default: false
      event-time-start:
        description: To backfill microbatch models, the start of the window in UTC, such as 2024-01-01.
        type: string
      event-time-end:
        description: The end of that window, which is not part of it.
        type: string
      backfill-vars:
        description: "To backfill other models, the vars of this one run, such as {start: 2024-01-01}."
        type: string

permissions:
  contents: read
  id-token: write # to sign in to AWS
  pull-requests: read # for the labels full-refresh and restate on merged pull requests

# The same group as the publish workflow.
concurrency:
  group: dbt-production
  cancel-in-progress: false

jobs:
  refresh:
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
          command: ${{ inputs.command }}
          select: ${{ inputs.select }}
          since: ${{ inputs.since }}
          full-refresh: ${{ inputs.full-refresh }}
          event-time-start: ${{ inputs.event-time-start }}
          event-time-end: ${{ inputs.event-time-end }}
          backfill-vars: ${{ inputs.backfill-vars }}
          state: ${{ vars.DBT_STATE }}
          database-url: ${{ secrets.DBT_PROD_DATABASE_URL }}
          schema: analytics
