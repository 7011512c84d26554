from benchmarks.pages import measure, report

report(measure())
