#!/usr/bin/env node
import { createRequire } from 'node:module';

// config/cli-parts.ts builds main.ts into this file.
createRequire(import.meta.url)('./cli/main.cjs');
