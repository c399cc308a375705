import {
  Credentials,
  InvitePlayers,
  ManageApiKeys,
  NewApiKey,
  RecoverAccounts,
  SignUpMode,
} from '@applejack/accounts';
import {
  Commands,
  FRAMEWORK_VERSION,
  Queries,
  Views,
  type Permission,
  type ServiceResolver,
} from '@applejack/core';
import { z } from 'zod';
import { CHARACTER_HEADER } from '../callers.ts';
import { jsonSchemaOf } from './json-schema.ts';
import {
  InvitationRequest,
  OwnerCode,
  PasswordChange,
  Reset,
  ResetRequest,
  Revocation,
  SignUp,
} from './login-routes.ts';

const Providers = z.object({
  providers: z.array(z.object({ name: z.string(), label: z.string(), url: z.string() })),
});
const Session = z.object({ token: z.string(), accountId: z.string() });
const Link = z.object({ code: z.string(), link: z.string(), expiresAtMs: z.int() });
const Key = z.object({ keyId: z.string(), key: z.string() });
const Refused = z.object({ ok: z.literal(false), code: z.string(), message: z.string() });
const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  schema: { type: 'string', maxLength: 200 },
};

const CHARACTER = {
  name: CHARACTER_HEADER,
  in: 'header',
  description: 'The id of the character that an API key acts for',
  schema: { type: 'string' },
};

interface Described {
  readonly name: string;
  readonly description?: string;
  readonly permission?: Permission;
  readonly output: z.ZodType;
}

/** An OpenAPI 3.1 document of the commands and views that are there right now. */
export function describeApi(services: ServiceResolver): object {
  const schemas: Record<string, object> = {};

  // As a component, a recursive schema has an address that its own references can start from.
  const json = (
    name: string,
    schema: z.ZodType,
    io: Parameters<typeof jsonSchemaOf>[1],
  ): object => {
    const address = `#/components/schemas/${name}`;
    const text = JSON.stringify({ ...jsonSchemaOf(schema, io), $schema: undefined });
    schemas[name] = z
      .looseObject({})
      .parse(JSON.parse(text.replaceAll('"$ref":"#', `"$ref":"${address}`)));
    return { content: { 'application/json': { schema: { $ref: address } } } };
  };
  const refused = { description: 'A refusal', ...json('refusal', Refused, 'output') };
  const operation = (
    kind: string,
    { name, description, permission, output }: Described,
    input?: z.ZodType,
  ): object => {
    const id = `${kind}.${name}`;
    const done = z.object({
      ok: z.literal(true),
      value: output.type === 'void' ? z.null() : output,
    });
    return {
      operationId: id,
      summary: description,
      description: permission && `Needs the permission ${permission.name}.`,
      requestBody: input && {
        required: (jsonSchemaOf(input, 'input').required ?? []).length > 0,
        ...json(`${id}.input`, input, kind === 'query' ? 'input' : 'strict input'),
      },
      responses: {
        200: { description: 'Done', ...json(`${id}.answer`, done, 'output') },
        default: refused,
      },
    };
  };
  const login = (name: string, description: string, output: z.ZodType, input?: z.ZodType): object =>
    operation('login', { name, description, output }, input);

  const paths: Record<string, object> = {
    '/api/accounts': {
      post: { ...login('sign-up', 'Sign up', Session, SignUp), security: [] },
    },
    '/api/sessions': {
      post: { ...login('log-in', 'Log in', Session, Credentials), security: [] },
      delete: login('log-out', 'Log out', z.null()),
    },
    '/api/sessions/revoke': {
      post: login(
        'revoke',
        `End every token of your account or, with ${RecoverAccounts.name}, of another`,
        z.null(),
        Revocation,
      ),
    },
    '/api/sign-up': {
      get: {
        ...login('sign-up-mode', 'Who may sign up', z.object({ mode: SignUpMode })),
        security: [],
      },
    },
    '/api/password': {
      post: login(
        'change-password',
        'Change your password, and end your other tokens',
        z.null(),
        PasswordChange,
      ),
    },
    '/api/password/reset': {
      post: {
        ...login('reset-password', "Set a password with a reset link's code", Session, Reset),
        security: [],
      },
    },
    '/api/reset-links': {
      post: operation(
        'login',
        {
          name: 'reset-link',
          description: 'Make a password reset link',
          permission: RecoverAccounts,
          output: Link,
        },
        ResetRequest,
      ),
    },
    '/api/invitations': {
      post: operation(
        'login',
        {
          name: 'invite',
          description: 'Make an invitation',
          permission: InvitePlayers,
          output: Link.extend({ invitationId: z.string() }),
        },
        InvitationRequest,
      ),
    },
    '/api/keys': {
      post: operation(
        'login',
        {
          name: 'create-key',
          description: 'Make an API key, which is shown once',
          permission: ManageApiKeys,
          output: Key,
        },
        NewApiKey,
      ),
    },
    '/api/login-providers': {
      get: {
        ...login('providers', 'The outside logins that plugins offer', Providers),
        security: [],
      },
    },
    '/api/owner': {
      post: login('claim', "Become the owner, with the owner link's code", z.null(), OwnerCode),
    },
  };
  for (const command of services.getRequiredService(Commands).list()) {
    paths[`/api/commands/${command.name}`] = {
      post: { ...operation('command', command, command.input), parameters: [IDEMPOTENCY_KEY] },
      parameters: [CHARACTER],
    };
  }
  for (const query of services.getRequiredService(Queries).list()) {
    paths[`/api/queries/${query.name}`] = {
      post: operation('query', query, query.input),
      parameters: [CHARACTER],
    };
  }
  for (const view of services.getRequiredService(Views).list()) {
    const { properties = {}, required = [] } = jsonSchemaOf(view.input, 'input');
    const parameters = Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    }));
    paths[`/api/views/${view.name}`] = {
      get: { ...operation('view', view), parameters },
      parameters: [CHARACTER],
    };
  }

  return {
    openapi: '3.1.0',
    info: { title: 'Applejack', version: FRAMEWORK_VERSION },
    security: [{ bearer: [] }],
    paths,
    components: { schemas, securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
  };
}
