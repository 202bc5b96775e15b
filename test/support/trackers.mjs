// Trackers with the documented tool shapes, for mcp-server.mjs and for tests that need no host.
// `issues` is what the tracker holds, and `fault` how it misbehaves.
import * as z from 'zod';

export const SITE = { id: '11111111-2222-3333-4444-555555555555', url: 'https://shop.example.net' };

const text = z.string();
const cloudId = z.literal(SITE.id);
const repository = { owner: z.literal('acme'), repo: z.literal('shop') };
const TYPES = [
  { id: '1', name: 'Sub-task', subtask: true },
  { id: '2', name: 'Story', subtask: false },
  { id: '3', name: 'Defect', subtask: false },
];
const COMPONENTS = [
  { id: '70', name: 'Billing' },
  { id: '71', name: 'Checkout' },
];

const hasWords = (issue, words) => words.split(' ').every((word) => issue.title.toLowerCase().includes(word));

function add(issues, fault, issue) {
  if (fault === 'forbidden') throw new Error('403 Forbidden: you may not create issues here');
  if (fault === 'unavailable') throw new Error('503 Service Unavailable');
  issues.push({ number: 100 + issues.length, isNew: true, comments: [], ...issue });
  return issues.at(-1);
}

function jira(issues, fault) {
  const named = (key) => issues.find(({ number }) => key === `SHOP-${number}`);
  const rest = ({ number, title, body }) => ({
    key: `SHOP-${number}`,
    fields: { summary: title, description: body, status: { name: 'Open' } },
  });
  const operations = {
    projects: () => ({
      values: [
        { key: 'OPS', name: 'Operations' },
        { key: 'SHOP', name: 'The shop' },
      ],
    }),
    types({ projectIdOrKey }) {
      if (projectIdOrKey !== 'SHOP') throw new Error(`404 No project could be found with key '${projectIdOrKey}'.`);
      return { issueTypes: TYPES };
    },
    fields: () => ({
      fields: [
        { key: 'summary', name: 'Summary', required: true, schema: { type: 'string' } },
        fault === 'needs-user'
          ? { key: 'customfield_10020', name: 'Approver', required: true, schema: { type: 'user' } }
          : {
              key: 'components',
              name: 'Components',
              required: true,
              schema: { type: 'array' },
              allowedValues: COMPONENTS,
            },
      ],
    }),
    create({ summary, description, type, labels = [], more = {} }) {
      if (!TYPES.some(({ name, subtask }) => name === type && !subtask))
        throw new Error('400 Specify a valid issue type');
      if (labels.some((label) => /\s/.test(label))) throw new Error('400 A label cannot contain spaces');
      if (fault === 'no-labels' && labels.length > 0)
        throw new Error("400 Field 'labels' cannot be set. It is not on the appropriate screen.");
      if (fault === 'needs-user') throw new Error('400 Bad Request: Approver is required.');
      if (fault === 'needs-component' && !COMPONENTS.some(({ id }) => id === more.components?.[0]?.id))
        throw new Error('400 Bad Request: Components is required.');
      const { number } = add(issues, fault, {
        title: summary,
        body: description,
        type,
        labels,
        components: more.components,
      });
      return { id: '10001', key: `SHOP-${number}` };
    },
  };
  const shared = {
    getAccessibleAtlassianResources: [{}, () => [SITE, SITE]],
    getJiraIssue: [{ cloudId, issueIdOrKey: text }, ({ issueIdOrKey }) => rest(named(issueIdOrKey))],
    searchJiraIssuesUsingJql: [
      {
        cloudId,
        jql: text.startsWith('project = "SHOP" AND '),
        maxResults: z.number().optional(),
        fields: z.array(text).optional(),
      },
      ({ jql }) => {
        const terms = [...jql.matchAll(/summary ~ "(.*?)"/g)].map(([, words]) => words);
        const fits = (issue) =>
          jql.includes('created >=') ? issue.isNew : terms.some((words) => hasWords(issue, words));
        return { issues: issues.filter(fits).map(rest), isLast: true };
      },
    ],
  };
  const comment = [
    { cloudId, issueIdOrKey: text, commentBody: text },
    ({ issueIdOrKey, commentBody }) => ({ id: String(named(issueIdOrKey).comments.push(commentBody)) }),
  ];
  const ticket = {
    cloudId,
    projectKey: z.literal('SHOP'),
    summary: text.max(255),
    description: text.max(32_767),
    additional_fields: z.record(text, z.any()).optional(),
  };
  return { operations, shared, comment, ticket };
}

export const TRACKERS = {
  'jira-v1'(issues, fault) {
    const { operations, shared, comment, ticket } = jira(issues, fault);
    return {
      ...shared,
      getVisibleJiraProjects: [{ cloudId }, operations.projects],
      getJiraProjectIssueTypesMetadata: [{ cloudId, projectIdOrKey: text }, operations.types],
      getJiraIssueTypeMetaWithFields: [
        { cloudId, projectIdOrKey: text, issueTypeId: z.literal('3') },
        operations.fields,
      ],
      createJiraIssue: [
        { ...ticket, issueTypeName: text },
        (input) =>
          operations.create({
            ...input,
            type: input.issueTypeName,
            labels: input.additional_fields?.labels,
            more: input.additional_fields,
          }),
      ],
      addCommentToJiraIssue: comment,
    };
  },
  'jira-v2'(issues, fault) {
    const { operations, shared, comment, ticket } = jira(issues, fault);
    const byName = {
      listJiraProjects: operations.projects,
      listJiraProjectIssueTypesMetadata: operations.types,
      getJiraIssueTypeMetaWithFields: operations.fields,
    };
    return {
      ...shared,
      executeRead: [
        { cloudId, name: z.enum(Object.keys(byName)), inputs: z.record(text, z.any()) },
        ({ name, inputs }) => byName[name](inputs),
      ],
      createJiraIssue: [
        { ...ticket, issueType: text, labels: z.array(text).optional() },
        (input) => operations.create({ ...input, type: input.issueType, more: input.additional_fields }),
      ],
      addOrEditJiraIssueComment: comment,
    };
  },
  github(issues, fault) {
    const numbered = (wanted) => issues.find(({ number }) => number === wanted);
    const link = ({ number }) => `https://github.com/acme/shop/issues/${number}`;
    const rest = (issue) => ({
      number: issue.number,
      title: issue.title,
      body: issue.body,
      state: 'open',
      html_url: link(issue),
    });
    const [perPage, issue_number] = [z.number().max(100).optional(), z.number()];
    return {
      // The search index lags, so it never holds an issue that was just made.
      search_issues: [
        { query: text, owner: text.optional(), repo: text.optional(), perPage },
        ({ query }) => ({ items: issues.filter((issue) => !issue.isNew && hasWords(issue, query)).map(rest) }),
      ],
      list_issues: [
        {
          ...repository,
          perPage,
          since: z.iso.datetime().optional(),
          orderBy: z.enum(['CREATED_AT', 'UPDATED_AT']).optional(),
          direction: z.enum(['ASC', 'DESC']).optional(),
        },
        ({ since }) => ({
          issues: issues
            .filter(({ isNew }) => isNew || !since)
            .map(({ number, title }) => ({ number, title, state: 'OPEN' })),
        }),
      ],
      list_issue_types: [{ owner: text }, () => [{ name: 'Task' }, { name: 'Bug' }]],
      issue_read: [
        { method: z.enum(['get', 'get_comments']), ...repository, issue_number },
        (input) => rest(numbered(input.issue_number)),
      ],
      issue_write: [
        {
          method: z.literal('create'),
          ...repository,
          title: text.max(256),
          body: text.max(65_536),
          labels: z.array(text).optional(),
          type: z.enum(['Task', 'Bug']).optional(),
        },
        ({ title, body, type, labels }) => ({
          id: '987654321',
          url: link(add(issues, fault, { title, body, type, labels })),
        }),
      ],
      add_issue_comment: [
        { ...repository, issue_number, body: text },
        (input) => ({ id: numbered(input.issue_number).comments.push(input.body) }),
      ],
    };
  },
};

export const WRITES = /createJiraIssue|issue_write|Comment|add_issue_comment/;
