import type { Attempt } from '../core/report/attempt.js';
import { type Attendance, takeAttendance } from '../core/report/class-list.js';
import { type Figures, toFigures } from '../core/report/figures.js';
import type { Counted } from '../core/report/pupils.js';
import type { BadLink } from '../core/report/read-text.js';
import type { Report } from '../core/report/reports.js';
import { ReportStore } from '../maker/library/report-store.js';
import { reportAddress } from '../maker/page-addresses.js';
import { recall } from '../maker/preferences.js';
import type { Notice } from '../maker/workbench.js';

export interface Problem extends BadLink {
  readonly fileName?: string;
}

/** The report that is on the page, with what has been counted from it. */
export interface Shown {
  readonly report: Report;
  readonly counted: Counted;
  readonly figures: Figures;
  readonly classList: string;
  readonly attendance?: Attendance;
}

/** The page's state: the reports, the one that is shown, and the teacher's choices. */
export class ReportState {
  readonly store: ReportStore;
  readonly redraw: () => void;
  counted: Counted = (['first', 'latest'] as const).find((which) => which === recall('counted')) ?? 'best';
  order: 'name' | 'score' = 'name';
  hardestCount = 10;
  showsAllPupils = false;
  /** The id of the first attempt of the pupil whose answers are open. */
  openPupil?: string;
  /** How many texts and files are being read. */
  pending = 0;
  status = '';
  problems: readonly Problem[] = [];
  notice?: Notice;
  /** A report has no id of its own: it is the one that holds this attempt. */
  #attemptId = new URLSearchParams(location.search).get('report');
  #shown?: Shown;

  constructor(redraw: () => void) {
    this.redraw = redraw;
    this.store = new ReportStore(redraw);
  }

  get shown(): Shown | undefined {
    const { store, counted } = this;
    const report =
      store.reports.find(({ attempts }) => attempts.some(({ id }) => id === this.#attemptId)) ??
      store.reports.at(0);
    if (!report) return undefined;
    // Another tab's hand-in must not change which report this one shows.
    this.#attemptId = report.attempts[0].id;
    const [last, classList] = [this.#shown, store.classListOf(report)];
    const figures =
      last?.report === report && last.counted === counted ? last.figures : toFigures(report, counted);
    if (figures !== last?.figures || classList !== last.classList) {
      const attendance = takeAttendance(
        classList,
        figures.pupils.map(({ name }) => name),
      );
      this.#shown = { report, counted, figures, classList, attendance };
    }
    return this.#shown;
  }

  /** Shows the report that holds an attempt, also after a reload. */
  show({ id }: Attempt): void {
    this.#attemptId = id;
    history.replaceState(null, '', reportAddress(id));
    this.redraw();
  }

  change(
    part: Partial<
      Pick<
        ReportState,
        | 'counted'
        | 'order'
        | 'hardestCount'
        | 'showsAllPupils'
        | 'openPupil'
        | 'status'
        | 'problems'
        | 'notice'
      >
    >,
  ): void {
    Object.assign(this, part);
    this.redraw();
  }
}
