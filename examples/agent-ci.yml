# Goes into .github/workflows/ of a repository whose agent is agent.py. Set the variables
# LOOPGAUGE_SOURCE (a git URL or a wheel, for pip) and MODEL, and the secret OPENAI_API_KEY.
name: Agent
on: pull_request
permissions:
  contents: read
jobs:
  loop:
    runs-on: ubuntu-latest
    env:
      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      LOOPGAUGE_SOURCE: ${{ vars.LOOPGAUGE_SOURCE }}
      MODEL: ${{ vars.MODEL }}
      TASKS: ambiguous,repair
    steps:
      - uses: actions/checkout@v4
        with: {path: after, persist-credentials: false}
      - uses: actions/checkout@v4
        with: {path: before, persist-credentials: false, ref: "${{ github.base_ref }}"}
      - uses: actions/setup-python@v5
        with: {python-version: "3.12"}
      - name: Install
        run: |
          pip install "$LOOPGAUGE_SOURCE"
          # Ubuntu keeps user namespaces from programs that it does not know, and the shell needs them.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Play
        run: |
          for side in before after; do
            loopgauge run --agent "confined:python3 $side/agent.py" --model "$MODEL" \
              --tasks "$TASKS" --label "$side" --out "runs/$side"
          done
      - name: Compare
        run: |
          loopgauge compare runs/before runs/after --markdown "$GITHUB_STEP_SUMMARY" \
            --fail-on-regression --fail-on-growth tokens=25%
      - uses: actions/upload-artifact@v4
        if: always()
        with: {name: replays, path: runs/*/report.html}
