#!/usr/bin/env bash
source "$(dirname "$0")/../fixtures/scaffold.sh"

start pedal
node "$fixtures/../../scripts/agent-team.mjs" add "$fixtures/pedal-billing.yaml" --yes
replace .claude/agents/pedal-billing.md '- A job that throws' $'- Finance signs off every refund before it ships.\n- A job that throws'
commit 'Add the billing agent'

# One claim needs a new number, one is no longer true at all, and the third stands.
replace config/service.json '"maxAttempts": 3' '"maxAttempts": 5'
commit 'Ride out longer outages of the gateway'
cat >src/billing/quote.js <<'END'
import { fareFor } from '../pricing/fare.js';

export const quote = (minutes) => fareFor(minutes);
END
commit 'Work out each fare afresh'
