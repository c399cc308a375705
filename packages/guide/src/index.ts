export * from './content.ts';
export * from './contract.ts';
export { GuideModule } from './module.ts';
