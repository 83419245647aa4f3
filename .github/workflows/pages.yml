# Publishes the dictionary on GitHub Pages, and reports what a pull request would change.
# Under Settings > Pages, choose "GitHub Actions" as the source.
name: Publish

on:
  push:
    branches: [main, master]
  pull_request:
  workflow_dispatch:

permissions: {}

concurrency:
  group: publish-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  # Only this job runs the dictionary's code, and it can write nothing.
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2 # a pull request comes merged, and is compared with its first parent
          persist-credentials: false

      - name: Find the address
        id: pages
        if: github.event_name != 'pull_request'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if [ "$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type)" != workflow ]; then
            echo "::error::Under Settings > Pages, choose GitHub Actions as the source. Then run this again."
            exit 1
          fi
          address="$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)"
          echo "address=$address" >> "$GITHUB_OUTPUT"

      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
          cache: pip

      - name: Install
        run: |
          pip install -r requirements.txt
          if ! command -v headword; then
            echo "::error file=requirements.txt::Add a line of this form: headword @ git+https://HOST/OWNER/headword@COMMIT"
            exit 1
          fi
          if [ -n "$(find entries -iname '*.tikz')" ] || [ -d templates/latex ] ||
            grep -Eq '^[^#]*pdf_engine: *.?latex' dictionary.yaml; then
            sudo apt-get update
            sudo apt-get install -y --no-install-recommends texlive-latex-base texlive-pictures lmodern
          fi

      - uses: actions/cache@v6
        with:
          path: build/cache
          key: headword-${{ github.sha }}
          restore-keys: headword-

      - name: Report the changes
        if: github.event_name == 'pull_request'
        run: headword diff "$(git rev-parse HEAD^)" --output "$RUNNER_TEMP/changes.html" >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v7
        if: github.event_name == 'pull_request'
        with:
          name: changes
          path: ${{ runner.temp }}/changes.html

      - name: Check
        if: github.event_name == 'pull_request'
        run: |
          headword check --strict
          if [ -f values.lock ]; then headword site --locked --no-pdf; fi

      - name: Build
        if: github.event_name != 'pull_request'
        env:
          ADDRESS: ${{ steps.pages.outputs.address }}
        run: |
          options=(--base-url "$ADDRESS" --colab "$GITHUB_REPOSITORY/blob/gh-pages")
          if [ -f values.lock ]; then options+=(--locked); fi
          headword site "${options[@]}"

      - uses: actions/upload-pages-artifact@v5
        if: github.event_name != 'pull_request'
        with:
          path: build/site

  deploy:
    if: github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  # Colab opens a notebook only from a branch.
  notebooks:
    if: github.event_name != 'pull_request'
    needs: deploy
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: github-pages

      - name: Replace the branch gh-pages
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tar --extract --file artifact.tar
          find . -type f ! -name '*.ipynb' -delete
          git init --quiet --initial-branch gh-pages
          git add --all
          git -c user.name="$GITHUB_ACTOR" -c user.email="$GITHUB_ACTOR@users.noreply.github.com" \
            commit --quiet --allow-empty --message "Notebooks of $GITHUB_SHA"
          git -c credential.helper='!gh auth git-credential' \
            push --force "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" gh-pages
