export {
  JobGroupKind,
  JobKind,
  gradeName,
  groupName,
  jobName,
  type Grade,
  type Job,
  type JobGroup,
} from './content.ts';
export * from './contract.ts';
export { JobsModule } from './module.ts';
export * from './services.ts';
