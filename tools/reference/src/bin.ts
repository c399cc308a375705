#!/usr/bin/env node
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DOCS, generate } from './reference.ts';

const { pages } = await generate();
await rm(join(DOCS, 'reference'), { recursive: true, force: true });
await mkdir(join(DOCS, 'reference'));
for (const [path, text] of pages) await writeFile(join(DOCS, path), text);
