import 'reflect-metadata';
import assert from 'node:assert/strict';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { task } from './task.js';

function moduleWith(metadata) {
  const module = class {
    name = 'module';
  };
  Module(metadata)(module);
  return module;
}

const tree = [];
for (let index = 0; index < task.size; index++) {
  const parent = tree[(index - 1) >> 1];
  const token = `Service${index}`;
  const provider = {
    provide: token,
    inject: parent ? [parent.token] : [],
    useFactory: (above) => ({ depth: () => (above ? above.depth() + 1 : 0) }),
  };
  const imports = parent ? [parent.module] : [];
  tree.push({ token, module: moduleWith({ imports, providers: [provider], exports: [token] }) });
}
const root = moduleWith({ imports: tree.map(({ module }) => module) });

const startedMs = performance.now();
const app = await NestFactory.createApplicationContext(root, { logger: ['error'] });
const value = performance.now() - startedMs;
for (const [index, { token }] of tree.entries())
  assert.equal(app.get(token).depth(), Math.floor(Math.log2(index + 1)));
process.send({ value });
