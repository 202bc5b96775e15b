import { expect, test } from 'vitest';
import { asksForField, isPlainRefusal } from '../../../src/features/ticket/trackers/errors.js';

const API = 'https://api.github.com/repos';

test.each([
  `failed to create issue: POST ${API}/socketio/socket.io/issues: 403 Resource not accessible by integration []`,
  `failed to create comment: POST ${API}/acme/connection-pool/issues/502/comments: 404 Not Found []`,
  'failed to create issue: GitHub API rate limit exceeded. Retry after 12m30s.',
  'failed to create issue: GitHub secondary rate limit exceeded. Wait before retrying.',
  'You do not have permission to comment on SHOP-503.',
  '{"status":400,"errors":{"components":"Component/s is required."}}',
])('nothing was made after %j', (error) => {
  expect(isPlainRefusal(error)).toBe(true);
});

test.each([
  `failed to create issue: Post "${API}/spatie/laravel-permission/issues": context deadline exceeded`,
  `failed to create issue: Post "${API}/spatie/laravel-permission/issues": stream error`,
  `failed to create comment: Post "${API}/acme/shop/issues/404/comments": EOF`,
  'Something went wrong with issue 404 in laravel-permission',
  'No answer for SHOP-403, or for #422',
  'read tcp 10.0.0.2:403: broken pipe',
  'The request failed with 403 and then timed out',
  'fetch failed',
])('something may have been made after %j', (error) => {
  expect(isPlainRefusal(error)).toBe(false);
});

test('a word in a link asks for no field', () => {
  expect(asksForField('POST https://required.atlassian.net/rest/api/3/issue: 403')).toBe(false);
  expect(asksForField('Component/s is required.')).toBe(true);
});
