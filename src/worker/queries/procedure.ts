import { type OwnNumbers, ownNumbers, procedureOf } from '../../core/campaign/change-procedure';
import { PRESETS, type Preset, presetNamed } from '../../core/campaign/presets';
import { type ProcedureFault, procedureFaults } from '../../core/campaign/procedure-faults';
import { MOST_PROCEDURE_BYTES, readProcedure, writeProcedure } from '../../core/campaign/procedure-file';
import { dayChance } from '../../core/odds/encounters';
import type { Procedure } from '../../core/records/procedure';
import type { Context } from '../campaign/context';

export interface ProcedureInUse {
  procedure: Procedure;
  /** The preset that it began as, unless it came from a file. */
  preset: Preset | undefined;
  isEdited: boolean;
}

export interface ProcedurePreview {
  faults: ProcedureFault[];
  /** For each terrain, the chance of an encounter in a day's travel and a night's camp. Empty while there are faults. */
  dayChances: { terrain: string; chance: number }[];
}

/** The same text for equal values, whatever the order of their keys. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part,
  );
}

export const procedureQueries = {
  presets(): readonly Preset[] {
    return PRESETS;
  },

  procedure({ world }: Context): ProcedureInUse {
    const [procedure, preset] = [procedureOf(world.rules), presetNamed(world.rules.procedureName)];
    return { procedure, preset, isEdited: !!preset && canonical(procedure) !== canonical(preset.procedure) };
  },

  /** The campaign's procedure as it would be with the checks or activities that are being edited. */
  procedurePreview({ world }: Context, draft: Partial<Pick<Procedure, 'checks' | 'activities'>>): ProcedurePreview {
    const { checks = world.rules.checks, activities = world.rules.activities } = draft;
    const rules = { ...world.rules, checks, activities };
    const faults = procedureFaults(procedureOf(rules));
    const terrains = faults.length > 0 ? [] : rules.terrains;
    return {
      faults,
      dayChances: terrains.map(({ name }) => ({ terrain: name, chance: dayChance(world, rules, name) })),
    };
  },

  procedureFile({ world }: Context): string {
    return writeProcedure(procedureOf(world.rules));
  },

  /** Nothing, if the file is of another kind. */
  async readProcedure(_: Context, { file }: { file: Blob }): Promise<Procedure | undefined> {
    return file.size > MOST_PROCEDURE_BYTES ? undefined : readProcedure(await file.text());
  },

  ownNumbers({ world }: Context): OwnNumbers {
    return ownNumbers(world);
  },
};
