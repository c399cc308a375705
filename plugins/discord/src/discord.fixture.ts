import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const CLIENT = { clientId: '332211000000000001', clientSecret: 'the-client-secret' };
export const WEBHOOK_TOKEN = 'the-webhook-token';

const apiError = (status, code, message) => ({ status, json: { code, message } });
const oauthError = (status, error) => ({ status, json: { error } });
const secret = (kind) => `${kind}-${randomBytes(12).toString('hex')}`;

/**
 * Discord on loopback, after its documentation of OAuth2, users, webhooks and rate limits. The names
 * of OAuth errors are those of RFC 6749. `now` is the time by which its rate limit runs.
 */
export async function mockDiscord({ redirectUri = '', now = Date.now } = {}) {
  const [codes, tokens] = [new Map(), new Map()];
  const bucket = { used: 0, resetMs: 0 };
  const discord = {
    url: '',
    webhook: '',
    /** Who is logged in to Discord in the browser. */
    user: { id: '80351110000000001', username: 'nelly' },
    /** Answers to give in place of the next API requests. `hang` and `drop` give none. */
    mishaps: [],
    /** Every API request, with its `status` once it is answered. */
    requests: [],
    /** The webhook's messages. */
    messages: [],
    /** Every code and access token that it gave out. */
    secrets: [],
    isWebhookDeleted: false,
    isForum: false,
    /** What the channel's moderation refuses. */
    blockedWord: undefined,
    limit: { count: 5, perMs: 2000 },
  };

  /** The consent page. `answer` stands for the button that is pressed. */
  function authorize({ searchParams: query }) {
    const isValid =
      query.get('client_id') === CLIENT.clientId &&
      query.get('redirect_uri') === redirectUri &&
      query.get('response_type') === 'code' &&
      query.get('scope');
    if (!isValid) return oauthError(400, 'invalid_request');
    const back = new URL(redirectUri);
    if (query.get('answer') === 'Authorize') {
      const code = secret('code');
      codes.set(code, { user: discord.user, scope: query.get('scope') });
      discord.secrets.push(code);
      back.searchParams.set('code', code);
    } else back.searchParams.set('error', 'access_denied');
    if (query.has('state')) back.searchParams.set('state', query.get('state'));
    return { status: 302, headers: { location: back.href } };
  }

  function exchange(headers, body) {
    const form = new URLSearchParams(body);
    const isForm = headers['content-type']?.startsWith('application/x-www-form-urlencoded');
    if (!isForm || form.get('grant_type') !== 'authorization_code')
      return oauthError(400, 'unsupported_grant_type');
    const basic = /^Basic (.+)/.exec(headers.authorization ?? '')?.[1];
    const client = basic ? atob(basic) : `${form.get('client_id')}:${form.get('client_secret')}`;
    if (client !== `${CLIENT.clientId}:${CLIENT.clientSecret}`)
      return oauthError(401, 'invalid_client');
    const grant = codes.get(form.get('code'));
    codes.delete(form.get('code'));
    if (!grant || form.get('redirect_uri') !== redirectUri) return oauthError(400, 'invalid_grant');
    const [access_token, refresh_token] = [secret('access'), secret('refresh')];
    tokens.set(`Bearer ${access_token}`, grant);
    discord.secrets.push(access_token, refresh_token);
    const { scope } = grant;
    return {
      json: { access_token, token_type: 'Bearer', expires_in: 604800, refresh_token, scope },
    };
  }

  function currentUser({ authorization }) {
    const grant = tokens.get(authorization);
    if (!grant?.scope.split(' ').includes('identify')) return apiError(401, 0, '401: Unauthorized');
    return { json: { discriminator: '0', global_name: null, avatar: null, ...grant.user } };
  }

  function saveMessage(query, headers, body) {
    if (headers['content-type'] !== 'application/json')
      return apiError(400, 50035, 'Invalid Form Body');
    const message = JSON.parse(body);
    const { content, flags = 0, allowed_mentions } = message;
    if (!content?.trim()) return apiError(400, 50006, 'Cannot send an empty message');
    const isKnownMention = (kind) => ['roles', 'users', 'everyone'].includes(kind);
    if (
      content.length > 2000 ||
      flags & ~(4 | 4096) ||
      !(allowed_mentions?.parse ?? []).every(isKnownMention)
    )
      return apiError(400, 50035, 'Invalid Form Body');
    if (discord.isForum && !query.has('thread_id')) return apiError(400, 220001, 'Needs a thread');
    if (discord.blockedWord && content.includes(discord.blockedWord))
      return apiError(400, 200000, 'Blocked by automatic moderation');
    discord.messages.push(message);
    return query.get('wait') === 'true' ? { json: { id: '1', content } } : { status: 204 };
  }

  function executeWebhook(token, query, requestHeaders, body) {
    if (discord.isWebhookDeleted) return apiError(404, 10015, 'Unknown Webhook');
    if (token !== WEBHOOK_TOKEN) return apiError(401, 50027, 'Invalid Webhook Token');
    const { count, perMs } = discord.limit;
    if (now() >= bucket.resetMs) Object.assign(bucket, { used: 0, resetMs: now() + perMs });
    const seconds = (bucket.resetMs - now()) / 1000;
    const headers = {
      'x-ratelimit-limit': count,
      'x-ratelimit-remaining': Math.max(0, count - ++bucket.used),
      'x-ratelimit-reset-after': seconds,
    };
    if (bucket.used <= count) return { headers, ...saveMessage(query, requestHeaders, body) };
    const json = { message: 'You are being rate limited.', retry_after: seconds, global: false };
    return { status: 429, headers: { ...headers, 'retry-after': Math.ceil(seconds) }, json };
  }

  function api({ method, headers }, { pathname, searchParams }, body) {
    if (!/^DiscordBot \(\S+, \S+\)/.test(headers['user-agent'] ?? ''))
      return apiError(403, 40333, 'Cloudflare is blocking your request.');
    const route = `${method} ${pathname.replace(/^\/api(\/v10)?/, '')}`;
    if (route === 'POST /oauth2/token') return exchange(headers, body);
    if (route === 'GET /users/@me') return currentUser(headers);
    const token = /^POST \/webhooks\/1234\/([^/]+)$/.exec(route)?.[1];
    return token
      ? executeWebhook(token, searchParams, headers, body)
      : apiError(404, 0, '404: Not Found');
  }

  const server = createServer(async (request, response) => {
    const url = new URL(request.url, discord.url);
    const body = await text(request);
    const seen = { url: request.url, atMs: now() };
    const isApi = url.pathname.startsWith('/api/');
    if (isApi) discord.requests.push(seen);
    const page = () => (url.pathname === '/oauth2/authorize' ? authorize(url) : { status: 404 });
    const answer = isApi ? (discord.mishaps.shift() ?? api(request, url, body)) : page();
    if (answer === 'hang') return;
    if (answer === 'drop') return void request.socket.destroy();
    const { status = 200, headers, json, html } = answer;
    seen.status = status;
    response.writeHead(status, {
      'content-type': json ? 'application/json' : 'text/html',
      ...headers,
    });
    response.end(json ? JSON.stringify(json) : html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  discord.url = `http://127.0.0.1:${server.address().port}`;
  discord.webhook = `${discord.url}/api/webhooks/1234/${WEBHOOK_TOKEN}`;
  return discord;
}
