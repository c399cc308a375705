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
export {
  Jobs,
  Payday,
  PaydayEntries,
  SalaryPolicy,
  type PaydayEntry,
  type Position,
} from './services.ts';
