import { calendarCommands } from './calendar';
import { supplyCommands } from './supplies';

export const upkeepCommands = { ...supplyCommands, ...calendarCommands };
