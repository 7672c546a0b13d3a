find_library(libbulletml bulletml REQUIRED)
upright_bench(patterns upright::import upright::deps::fmt ${libbulletml})
