import { calendarCommands } from './calendar';
import { campaignCommands } from './campaign';
import { clockCommands } from './clock';
import { diceCommands } from './dice';
import { drawingCommands } from './drawing';
import { encounterCommands } from './encounter';
import { featureCommands } from './feature';
import { importCommands } from './import';
import { logCommands } from './log';
import { mapCommands } from './map';
import { notebookCommands } from './notebook';
import { paintingCommands } from './painting';
import { playCommands } from './play';
import { playersCommands } from './players';
import { rulesCommands } from './rules';
import { supplyCommands } from './supplies';
import { tableCommands } from './table';
import { terrainCommands } from './terrain';
import { trayCommands } from './tray';
import { worksheetCommands } from './worksheet';

/** Every file of this folder is listed here. */
export const allCommands = {
  ...diceCommands,
  ...playCommands,
  ...clockCommands,
  ...encounterCommands,
  ...trayCommands,
  ...campaignCommands,
  ...rulesCommands,
  ...logCommands,
  ...playersCommands,
  ...tableCommands,
  ...terrainCommands,
  ...worksheetCommands,
  ...featureCommands,
  ...drawingCommands,
  ...mapCommands,
  ...paintingCommands,
  ...importCommands,
  ...supplyCommands,
  ...calendarCommands,
  ...notebookCommands,
};
