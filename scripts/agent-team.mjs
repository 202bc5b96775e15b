#!/usr/bin/env node

// src/cli/entry.ts
import { createRequire } from "module";
createRequire(import.meta.url)("./cli/main.cjs");
