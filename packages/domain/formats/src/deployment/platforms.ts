import * as z from 'zod';
import { findMarked, globsOf, type Marked, type Markers } from '../own-files.ts';
import type { DeploymentFormat } from './format.ts';

const PLATFORMS: Markers = {
  'aws-amplify': ['**/amplify.yml'],
  'aws-cdk': ['**/cdk.json'],
  'aws-sam': ['**/samconfig.{toml,yaml,yml}'],
  'cloudflare-workers': ['**/wrangler.{toml,json,jsonc}'],
  'docker-bake': ['**/docker-bake.{hcl,json}'],
  firebase: ['**/firebase.json'],
  fly: ['**/fly.toml'],
  goreleaser: ['**/{,.}goreleaser.{yml,yaml}'],
  helmfile: ['**/helmfile.yaml{,.gotmpl}'],
  heroku: ['heroku.yml'],
  kamal: ['config/deploy.yml'],
  netlify: ['**/netlify.toml'],
  // Many platforms read it, so it names none of them.
  procfile: ['**/Procfile'],
  pulumi: ['**/Pulumi.{yml,yaml}'],
  railway: ['**/railway.{toml,json}'],
  render: ['render.yaml'],
  serverless: ['**/serverless.{yml,yaml}'],
  skaffold: ['**/skaffold.{yml,yaml}'],
  sst: ['**/sst.config.ts'],
  tilt: ['**/Tiltfile'],
  vercel: ['**/vercel.json'],
};

/** Platforms and tools known only by the presence of their file. */
export const platforms: DeploymentFormat<Marked> = {
  files: globsOf(PLATFORMS),
  schema: z.object({ name: z.string(), source: z.string() }),
  read: async (source) => ({ facts: findMarked(source, PLATFORMS) }),
};
