# Publishes build/site on the gh-pages branch, which is also where Colab finds the notebooks.
# After the first run, choose that branch under Settings > Pages.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: write
  pages: read

concurrency: publish

jobs:
  publish:
    runs-on: ubuntu-latest
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
          cache: pip
      - name: Install
        run: |
          pip install -r requirements.txt
          command -v headword || { echo "::error::Name headword in requirements.txt"; exit 1; }
          if [ -n "$(find entries -name '*.tikz')" ]; then
            sudo apt-get update
            sudo apt-get install -y --no-install-recommends texlive-latex-base texlive-pictures lmodern
          fi
      - uses: actions/cache@v4
        with:
          path: build/cache
          key: headword-${{ github.sha }}
          restore-keys: headword-
      - name: Build
        run: |
          name="${GITHUB_REPOSITORY#*/}"
          host="${GITHUB_REPOSITORY_OWNER,,}.github.io"
          if [ "${name,,}" = "$host" ]; then guess="https://$host"; else guess="https://$host/$name"; fi
          address="$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)" || address="$guess"
          headword site --base-url "$address" --colab "$GITHUB_REPOSITORY/blob/gh-pages"
      - name: Push to gh-pages
        working-directory: build/site
        run: |
          touch .nojekyll
          if [ -f ../../CNAME ]; then cp ../../CNAME .; fi
          git init --quiet --initial-branch gh-pages
          git add --all
          git -c user.name="$GITHUB_ACTOR" -c user.email="$GITHUB_ACTOR@users.noreply.github.com" \
            commit --quiet --message "Publish $GITHUB_SHA"
          git push --force "https://x-access-token:$GH_TOKEN@github.com/$GITHUB_REPOSITORY" gh-pages
