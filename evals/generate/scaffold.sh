#!/usr/bin/env bash
source "$(dirname "$0")/../fixtures/scaffold.sh"

start pedal
