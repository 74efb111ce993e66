import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import express, {
  type ErrorRequestHandler,
  type Express,
  type Request,
  type Response,
} from 'express';
import staticCompressed from 'express-static-gzip';
import helmet from 'helmet';
import { DocumentError } from '../documents/document-error.ts';
import type { Services } from '../services.ts';
import type { Settings } from '../settings.ts';
import type { Site } from '../site.ts';
import { StoreError } from '../store/store.ts';
import { HOME, NOT_FOUND, previewOf, type Preview } from './preview.ts';
import { SCRIPT_HASH, type Shell } from './shell.ts';

/** The client's pages that name no room or party. */
const PLAIN_PAGES = ['/', '/computer', '/together', '/quick', '/theory'];
const LINK_PAGES = ['/r/:key', '/p/:key', '/w/:key', '/g/:key'];

export function createApp(
  services: Services,
  settings: Settings,
  site: Site,
  shell: Shell | null,
): Express {
  const app = express();
  app.set('trust proxy', settings.trustProxy);
  app.use(securityHeaders(settings, site));

  app.get('/healthz', async (_request, response) => {
    response.set('Cache-Control', 'no-store');
    await services.store.count('room');
    const { trouble } = services.outages;
    if (trouble === null) response.json({ ok: true });
    else response.status(503).json({ ok: false, message: trouble });
  });
  if (shell) serveClient(app, services, site, shell);
  app.use(reportError(services));
  return app;
}

function securityHeaders({ embedSites = [] }: Settings, site: Site): express.RequestHandler {
  // To Safari 15, 'self' does not cover a WebSocket.
  function ownSockets(request: IncomingMessage): string {
    const host = site.hostOf(request);
    return /^[\w.-]+(:\d+)?$/.test(host) ? `ws://${host} wss://${host}` : '';
  }
  return helmet({
    // Plain http on a home network is a main use, so nothing may insist on https.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // Chat apps show the preview picture from their own pages.
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    xFrameOptions: embedSites.length === 0,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        baseUri: ["'self'"],
        connectSrc: ["'self'", ownSockets],
        fontSrc: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: embedSites.length > 0 ? embedSites : ["'none'"],
        imgSrc: ["'self'", 'data:'],
        manifestSrc: ["'self'"],
        scriptSrc: ["'self'", SCRIPT_HASH],
        styleSrc: ["'self'"],
      },
    },
  });
}

function serveClient(app: Express, services: Services, site: Site, shell: Shell): void {
  function sendPage(request: Request, response: Response, preview: Preview): void {
    const rootUrl = site.publicUrl ?? `${request.protocol}://${site.hostOf(request)}/`;
    const place = { rootUrl, path: request.path.slice(1) };
    response.status(preview.status).set('Cache-Control', 'no-cache');
    response.type('html').send(shell.render(preview, place));
  }

  app.get(PLAIN_PAGES, (request, response) => sendPage(request, response, HOME));
  app.get(LINK_PAGES, async (request, response) => {
    const address = site.addressOf(request);
    const preview = await previewOf(services, address, String(request.params['key'])).catch(
      (error: unknown) => {
        // The page itself can say that the store is away, and will carry on when it is back.
        if (error instanceof StoreError || error instanceof DocumentError) return HOME;
        throw error;
      },
    );
    sendPage(request, response.set('X-Robots-Tag', 'noindex'), preview);
  });

  // The file itself lacks the page's tags, and would be cached across an upgrade.
  app.get('/index.html', (_request, response) => response.redirect('./'));

  const hashed = staticCompressed(join(shell.root, 'assets'), {
    index: false,
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: { immutable: true, maxAge: '1y', index: false, redirect: false },
  });
  app.use('/assets', hashed, (_request, response) => void response.sendStatus(404));
  app.use(express.static(shell.root, { index: false, redirect: false, maxAge: '1h' }));
  app.get('/{*splat}', (request, response) => sendPage(request, response, NOT_FOUND));
}

function reportError({ log, outages }: Services): ErrorRequestHandler {
  return (error: unknown, _request, response, _next) => {
    if (error instanceof StoreError) {
      outages.storeFailed(error);
      response.status(503).json({ ok: false, message: error.message });
      return;
    }
    const status = error instanceof Error && 'status' in error ? Number(error.status) : 500;
    if (status >= 500) log.error({ err: error }, 'A request failed.');
    response.sendStatus(status);
  };
}
