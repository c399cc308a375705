import { BadInput } from '@applejack/core';
import { toError } from '@applejack/core/host';
import { startGateway, type Gateway, type GatewayOptions } from '@applejack/gateway';

/** Starts the gateway, and explains a failure to listen to the owner. */
export async function listen(options: GatewayOptions): Promise<Gateway> {
  try {
    return await startGateway(options);
  } catch (thrown) {
    const { host, port } = options;
    const error = toError(thrown);
    const noSuchHost = `This machine cannot listen on "${host}". Give one of its own addresses with --host or server.host.`;
    const causes: Readonly<Record<string, string>> = {
      EADDRINUSE: `Port ${port} is already in use. Stop what uses it, or choose another with --port or server.port.`,
      EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port or server.port.`,
      EADDRNOTAVAIL: noSuchHost,
      ENOTFOUND: noSuchHost,
      EAI_AGAIN: noSuchHost,
      EINVAL: noSuchHost,
    };
    const cause = 'code' in error ? causes[String(error.code)] : undefined;
    throw cause ? new BadInput(cause, { cause: error }) : error;
  }
}
