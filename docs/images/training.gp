# Draws training.png from the table in docs/training.md. Run it from the root.
set terminal pngcairo size 720,400 font "sans,11"
set output "docs/images/training.png"
set title "The built-in weights: the sum of each generation's gain at 3,000 nodes"
set xlabel "Core-hours of self-play and fitting"
set ylabel "Elo over the weights of 1.0"
set xrange [0:*]
set yrange [0:*]
set grid
unset key
rows = "< sed -n '/^| Generation/,/^$/p' docs/training.md | grep '^| [0-9]' | cut -d'|' -f3,5" \
    . " | tr '|[' ' ' | awk 'BEGIN { print 0, 0 } { print $1, sum += $2 }'"
plot rows using 1:2 with linespoints linewidth 2 pointtype 7
