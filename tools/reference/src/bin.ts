#!/usr/bin/env node
import { writeFile } from 'node:fs/promises';
import { REFERENCE_FILE, writeUp } from './page.ts';

await writeFile(REFERENCE_FILE, await writeUp());
