"""`python -m cupola`: what Cupola finds on this machine, and how to fix what is wrong."""

import sys

import cupola

diagnosis = cupola.doctor()
sys.stdout.write(diagnosis.text)
sys.exit(0 if diagnosis.is_healthy else 1)
