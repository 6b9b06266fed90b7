import type * as z from 'zod/mini';
import type { Fault } from '../base/errors.ts';
import type { Command } from '../exec/command.ts';
import type { Environment } from '../exec/environment.ts';
import type { ExpressionThread } from '../exec/expressions/thread.ts';
import type { Filter } from '../filter/filter.ts';
import type { JsonObject } from '../json/value.ts';
import type { CaseKeys } from './cases/case-keys.ts';
import type { Content } from './cases/content.ts';
import type { SuiteFiles } from './files/suite-files.ts';
import type { Locator } from './formats/document.ts';
import type { Mask } from './formats/schema-parts.ts';

export interface Expect {
  kind: string;
}

/** Everything in the suite that a case reads. Paths are absolute. */
export interface Inputs {
  contents: Content[];
  /** Those that are not among the contents. */
  files: string[];
  folders: string[];
}

/** A case with its defaults filled in. Keys are as its author writes them, but `isolate` is true where implied. */
export interface Case<E = unknown> extends CaseKeys {
  id: string;
  expect: Expect & E;
  locate: Locator;
  /** Filled in once the suite has taken the case. */
  inputs: Inputs;
}

/** A case as it stands in a file or comes out of a rule. */
export interface CaseSource {
  value: JsonObject;
  /** For a rule-made case, finds its item. */
  locate: Locator;
  /** Finds the template that made it. */
  template?: Locator;
}

/** What an expectation depends on besides its own keys: checked on loading, and covered by the digest and the lock. */
export interface Uses {
  contents?: Content[];
  filters?: (string | undefined)[];
  commands?: Command[];
  /** Absolute. */
  folder?: string;
}

/** The part of a kind that loading a suite needs. */
export interface KindSpec<E = unknown> {
  /** The keys of `expect` that it uses. All optional here: `problem` says which must be there. */
  keys: z.core.$ZodShape;
  isolated?: boolean;
  /** `written` has the keys of `expect` that are not inherited. */
  problem?(testCase: Case<E>, written: JsonObject): string | undefined;
  uses?(testCase: Case<E>, suite: Suite): Uses;
  /** Requirements that the case covers by its expectation. */
  covers?(expect: E): string[];
  /** Faults that take all the cases of this kind to see. */
  faults?(cases: Case<E>[], suite: Suite): Fault[];
}

export type KindTable = Readonly<Record<string, KindSpec>>;

export interface RequirementText {
  title?: string;
  url?: string;
}

export interface Suite {
  /** A real path. */
  root: string;
  name: string;
  version?: string;
  /** Ordered by id. */
  cases: Case[];
  /** Absolute. */
  goldenFolder: string;
  masks: Mask[];
  filters: ReadonlyMap<string, Filter>;
  requirements: ReadonlyMap<string, RequirementText>;
  files: SuiteFiles;
  expressions: ExpressionThread;
  /** What every process inherits. */
  env: Environment;
  warnings: Fault[];
}
