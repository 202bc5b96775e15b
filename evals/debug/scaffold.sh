#!/usr/bin/env bash
source "$(dirname "$0")/../fixtures/scaffold.sh"

start pedal
replace src/pricing/tariff.js 'CENTS_A_MINUTE = 15' 'CENTS_A_MINUTE = 18'
commit 'Raise the price of a minute'
# A later change that looks guilty, and is not.
replace src/pricing/tariff.js 'DAY_CAP_CENTS = 2400' 'DAY_CAP_CENTS = 3000'
commit 'Raise the cap on a fare'
