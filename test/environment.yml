# The programs that the tests and .ci/run need. scripts/tools.mjs installs them when one is not on PATH.
name: slim-ci-tools
channels:
  - conda-forge
dependencies:
  - actionlint=1.7.12
  - minio-server=2025.01.20.14.49.07
  - mypy=2.3.0
  - ruff=0.16.9
  - sqlglot=28.10.1
  # The newest, unless CI asks for another.
  - postgresql>=15,<19
