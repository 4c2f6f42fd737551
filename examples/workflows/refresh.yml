# Rebuilds the models that you name from nothing, then their descendants. Start it from the Actions tab.
name: dbt refresh

on:
  workflow_dispatch:
    inputs:
      select:
        description: Models to rebuild. Rows that their sources no longer hold are lost.
        type: string
        required: true

permissions:
  contents: read
  id-token: write # to sign in to AWS
  pull-requests: read # for the label full-refresh on merged pull requests

# The same group as the publish workflow.
concurrency:
  group: dbt-production
  cancel-in-progress: false

jobs:
  refresh:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.DBT_STATE_WRITE_ROLE }}
          aws-region: ${{ vars.AWS_REGION }}

      - uses: OWNER/slim-ci@v0
        with:
          select: ${{ inputs.select }}
          state: ${{ vars.DBT_STATE }}
          database-url: ${{ secrets.DBT_PROD_DATABASE_URL }}
          schema: analytics
