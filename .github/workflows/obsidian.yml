name: Obsidian

on:
  workflow_dispatch:
    inputs:
      version:
        description: A version of Obsidian, "latest", or "earliest" for the oldest that Varto supports
        default: latest
        required: true

permissions:
  contents: read

jobs:
  real-app:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          # One of the launcher's packages asks for 22.12 or later.
          node-version: 24
      - run: npm ci
      - name: Install a virtual screen, and the libraries that Electron shares with Chromium
        run: npx playwright-core install-deps chromium
      - name: Run the checks and the probes in Obsidian
        env:
          VERSION: ${{ inputs.version }}
        run: xvfb-run -a -s "-screen 0 1600x1300x24" npm run test:obsidian -- "$VERSION"
      - name: Show the report
        if: ${{ !cancelled() && hashFiles('dist/obsidian/report.md') != '' }}
        run: cat dist/obsidian/report.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: obsidian-report
          path: dist/obsidian/
          if-no-files-found: ignore
