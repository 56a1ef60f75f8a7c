import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { OwnActivity } from '../../../../core/records/procedure';
import { HOUR } from '../../../../core/time/clock';
import { Input } from '../../../kit/Input';
import { Select } from '../../../kit/Select';
import { useQuery } from '../../../shared/session/ask';
import { view } from '../../../shared/session/view';
import { type EditorProps, EditorSheet, faultFinder, freshName } from './EditorSheet';
import { Duration, optionsOf, Result } from './words';

const LENGTHS = optionsOf({ watch: 'a watch', hex: 'as long as crossing the hex', time: 'a set time:' });

export function ActivitySheet({ index, onClose }: EditorProps): JSX.Element {
  const saved = view.rules.value.activities;
  const at = index ?? saved.length;
  const [activity, setActivity] = useState<OwnActivity>(
    saved[at] ?? { name: freshName('New activity', saved), length: 'watch', does: { rations: '1d6' } },
  );
  const change = (fields: Partial<OwnActivity>): void => setActivity({ ...activity, ...fields });
  const activities = [...saved.slice(0, at), activity, ...saved.slice(at + 1)];
  // The checks are left out: they follow an activity that is renamed, but only as it is saved.
  const faults = useQuery('procedurePreview', { activities, checks: [] })?.faults;
  const faultAt = faultFinder(faults, `activities.${at}`);
  const { name, length } = activity;

  return (
    <EditorSheet
      title="Activity"
      save={{ type: 'setActivity', index, activity }}
      remove={index !== undefined && { type: 'removeActivity', index }}
      {...{ faults, onClose }}
    >
      <Input label="Name" error={faultAt('name')} value={name} onInput={(to) => change({ name: to })} />
      <div class="rules-clause">
        It takes
        <Select<'watch' | 'hex' | 'time'>
          label="Length"
          hideLabel
          value={typeof length === 'number' ? 'time' : length}
          options={LENGTHS}
          onChange={(to) => change({ length: to === 'time' ? HOUR : to })}
        />
        {typeof length === 'number' && (
          <Duration
            label="How long"
            error={faultAt('length')}
            value={length}
            onChange={(to) => change({ length: to })}
          />
        )}
      </div>
      <div class="rules-clause">
        and ends with
        <Result label="Its result" value={activity} faultAt={faultAt} onChange={change} />
      </div>
      <small>It is under More on Play. One named Explore or Search takes over that button.</small>
    </EditorSheet>
  );
}
