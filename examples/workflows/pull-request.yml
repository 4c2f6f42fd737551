# Checks each pull request in a schema of its own, and drops that schema when the pull request closes.
name: dbt check

on:
  pull_request:
    # The labels full-refresh and restate change what a merge does.
    # Do not skip the job for other labels: GitHub counts that as a pass.
    types: [opened, synchronize, reopened, closed, labeled, unlabeled]
  merge_group:

permissions:
  contents: read
  id-token: write # to sign in to AWS
  pull-requests: write # for the comment and the label

# Runs of one pull request share a schema, so a new one ends the last. A run for any other label waits its turn.
concurrency:
  group: dbt-check-${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: ${{ !github.event.label || github.event.label.name == 'full-refresh' || github.event.label.name == 'restate' }}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      # Forks and Dependabot get no credentials. If they change the project, the job fails: see allow-unchecked.
      - if: >-
          github.actor != 'dependabot[bot]' &&
          (github.event_name == 'merge_group' || github.event.pull_request.head.repo.full_name == github.repository)
        uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.DBT_STATE_READ_ROLE }}
          aws-region: ${{ vars.AWS_REGION }}

      - uses: OWNER/slim-ci@v0
        with:
          state: ${{ vars.DBT_STATE }}
          database-url: ${{ secrets.DBT_CI_DATABASE_URL }}
          schema: analytics
