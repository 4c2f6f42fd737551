# To release: set the version in package.json, add it to CHANGELOG.md, run `npm run bundle`, merge, and push the tag vX.Y.Z.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

concurrency:
  group: release

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - name: The tag is the package's version
        run: test "$TAG" = "v$(jq -r .version package.json)"
      - name: Publish the release, with the package attached
        run: |
          package=$(npm pack --silent)
          gh release create "$TAG" "$package" --verify-tag \
            --notes "See the [changelog]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$TAG/CHANGELOG.md)."
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Move the major tag, unless this is a fix to an older version
        run: |
          major=${TAG%%.*}
          newest=$(git tag --list "$major.*" --sort=version:refname | grep -E '^v[0-9.]+$' | tail -n 1)
          if [ "$TAG" = "$newest" ]; then
            git tag --force "$major" HEAD
            git push --force origin "refs/tags/$major"
          fi
