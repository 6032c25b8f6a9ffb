import { testManifest } from '@oas/testkit';
import { expect, test } from 'vitest';
import { echo, generate, integer, json, object, ref, string, typeErrors } from './support/connector.ts';

const readOnly = { ...integer, readOnly: true };
const $defs = {
  Serial: readOnly,
  User: object({ id: ref('Serial'), name: string, password: { ...string, writeOnly: true } }, 'id', 'name', 'password'),
  Team: object({ users: { type: 'array', items: ref('User') }, tag: ref('Tag') }, 'users'),
  Tag: object({ label: string }),
  Admin: { allOf: [ref('User'), { required: ['id', 'password'] }] },
  Row: object({ id: integer, text: string }, 'id'),
  StoredRow: { allOf: [ref('Row'), object({ id: readOnly })] },
  Login: object({ password: { ...string, writeOnly: true } }, 'password'),
};
const manifest = testManifest(
  [
    echo('team', ref('Team')),
    echo('admin', ref('Admin')),
    echo('row', ref('StoredRow')),
    { name: 'login', body: json(ref('Login')) },
  ],
  { $defs },
);

test('requests leave out readOnly properties and responses writeOnly ones, at every depth', () => {
  const code = `
    const team = api.unwrap(await client.team({ body: { users: [{ name: '', password: '' }] } }));
    same<typeof team.users, { id: number; name: string }[]>();
    !team.users[0].password;
    !client.team({ body: { users: [{ id: 1, name: '', password: '' }] } });
    !client.team({ body: { users: [{ name: '' }] } });

    // One schema requires what another hides.
    const admin = api.unwrap(await client.admin({ body: { name: '', password: '' } }));
    !admin.password;
    const row = api.unwrap(await client.row({ body: { text: '' } }));
    same<typeof row.id, number>();

    const login: api.Login = { password: '' };`;
  expect(typeErrors(manifest, code)).toEqual([]);
});

test('a schema whose every property is hidden opens no way for them, or for a typo', () => {
  const Resource = object({ id: readOnly });
  const Disk = { allOf: [ref('Resource'), object({ size: integer, owner: ref('Resource') })] };
  const actions = [echo('disk', ref('Disk')), echo('login', $defs.Login)];
  const code = `
    const disk = api.unwrap(await client.disk({ body: { size: 1, owner: {} } }));
    client.disk({ body: disk });
    !client.disk({ body: { size: 1, id: 1 } });
    !client.disk({ body: { size: 1, sise: 1 } });
    !client.disk({ body: { owner: 1 } });
    !api.unwrap(await client.login({ body: { password: '' } })).password;`;
  expect(typeErrors(testManifest(actions, { $defs: { Resource, Disk } }), code)).toEqual([]);
});

test('a second type is printed only where both views are used and differ', () => {
  const [, schemas] = generate(manifest)['index.d.ts'].split('// Schemas');
  const names = [...schemas.matchAll(/^export type (User|Tag|Login)\w*/gm)].map(([line]) => line.split(' ')[2]);
  expect(names).toEqual(['User', 'UserInput', 'Tag', 'Login']);
});
