import { boolean, integer, json, pgTable, text } from "drizzle-orm/pg-core";
import { moment } from "../../storage/columns.ts";

export const teamPatterns = pgTable("team_patterns", {
  id: text("id").primaryKey(),
  /** As it was written, comments included. */
  yaml: text("yaml").notNull(),
  enabled: boolean("enabled").notNull(),
  /** Counts the changes, from 1. */
  version: integer("version").notNull(),
  updatedAt: moment("updated_at").notNull(),
  updatedBy: text("updated_by").notNull(),
  /** When it last used up its time on an upload. */
  slowAt: moment("slow_at"),
});

/** Stored results still quote a pattern after it is edited or deleted. hide.ts needs these rows to recognise that text. */
export const formerTeamPatterns = pgTable("former_team_patterns", {
  id: text("id").primaryKey(),
  nextSteps: json("next_steps").$type<string[]>().notNull(),
});
