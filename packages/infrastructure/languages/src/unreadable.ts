/** A file is beyond a stated limit. The message is the reason that is shown beside its path. */
export class Unreadable extends Error {
  override readonly name = 'Unreadable';
}
