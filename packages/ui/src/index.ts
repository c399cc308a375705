export * from './client.ts';
export * from './kit.ts';
export type * from './props.ts';
