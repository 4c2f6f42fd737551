name: CI

on:
  pull_request:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        # The oldest and the newest of each that slim-ci supports.
        include:
          - { node: 20, postgres: 15 }
          - { node: 24, postgres: 18 }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-file: test/environment.yml
          create-args: postgresql=${{ matrix.postgres }}
          cache-environment: true
      # A login shell has that environment on PATH, ahead of the runner's own Postgres.
      - name: The tests will use Postgres ${{ matrix.postgres }}
        run: |
          "$(node scripts/tools.mjs initdb)" --version | grep -F "(PostgreSQL) $POSTGRES."
        shell: bash -el {0}
        env:
          POSTGRES: ${{ matrix.postgres }}
      - run: .ci/run
        shell: bash -el {0}

  # The tests that compare with dbt itself, which are skipped where it is not installed.
  parity:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # The oldest and the newest that slim-ci supports. A test of what the oldest lacks skips itself there.
        dbt:
          - "dbt-core~=1.8.0 dbt-postgres~=1.8.0 dbt-duckdb~=1.8.0"
          - "dbt-core==1.11.7 dbt-postgres==1.10.0 dbt-duckdb~=1.10.0"
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-file: test/environment.yml
          cache-environment: true
      - run: pip install ${{ matrix.dbt }}
      - run: npm ci && npm test
        shell: bash -el {0}
        env:
          REQUIRE_DBT: "1"

  # The dbt engine on distributed warehouses. The tests fetch each one from conda-forge, and start it on loopback.
  warehouse:
    name: ${{ matrix.warehouse }}
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          - { warehouse: trino, adapter: "dbt-trino==1.10.1" }
          - { warehouse: spark, adapter: "dbt-spark[PyHive]>=1.9,<1.12" }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # Trino brings its own.
      - if: matrix.warehouse == 'spark'
        uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-file: test/environment.yml
          cache-environment: true
      # The tests' helpers learn dbt's version only where it has the Postgres adapter.
      - run: pip install dbt-core==1.11.7 dbt-postgres==1.10.0 "$ADAPTER"
        env:
          ADAPTER: ${{ matrix.adapter }}
      - run: npm ci && npm run test:warehouse -- ${{ matrix.warehouse }}
        shell: bash -el {0}
        env:
          REQUIRE_DBT: "1"

  # The committed bundle, on the real runner.
  action:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: plan
        uses: ./
        with:
          command: plan
          project-dir: examples/shop
          state: ${{ runner.temp }}/state
      - name: With no state, everything is new
        run: test "$HAS_CHANGES" = true
        env:
          HAS_CHANGES: ${{ steps.plan.outputs.has-changes }}
