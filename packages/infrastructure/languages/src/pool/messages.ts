/** A worker answers each request in turn, with its extraction. */
export interface Request {
  readonly text: string;
  readonly language: string;
  readonly dialect: string;
}
