// What a tracker's error says about a call that writes. Servers give only text, with no code to go by.

/** Links, paths, ticket keys and issue numbers. A project may be called `laravel-permission` or `socket.io`, and an issue may have the number 404. */
const NAMES = /\S*\/\S*|\b[A-Z][A-Z\d_]+-\d+|(?:#|\b[Ii]ssue(?:[ _]number)? )\d+/g;
const REFUSAL =
  /(?<![\w.:-])4(00|01|03|04|10|22|29)(?![\w-]|\.\d)|(?<![\w-])(required|bad request|validation|permissions?|denied|forbidden|unauthori[sz]ed|not signed in|cannot be set|was rejected|rate limit exceeded)(?![\w-])/i;
const NO_ANSWER =
  /time.?d? ?out|deadline|\b5\d\d\b|connection|socket|network|\bEOF\b|ECONN|cancel|abort|interrupt|response body/i;

/** Only a plain refusal shows that nothing was made. Any other error can follow a write that succeeded. */
export function isPlainRefusal(error: string): boolean {
  const message = error.replace(NAMES, ' ');
  return REFUSAL.test(message) && !NO_ANSWER.test(message);
}

export const asksForField = (error: string): boolean =>
  /(?<!(authentication|authorization|login) (is )?)\brequired\b|please provide|must (be set|be provided|specify)/i.test(
    error.replace(NAMES, ' '),
  );

export const refusesLabels = (error: string): boolean =>
  /\blabels?\b.{0,40}(cannot be set|invalid|not (found|exist))/i.test(error.replace(NAMES, ' '));
