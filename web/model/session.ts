import type { Engine } from '../engine';
import type { Scene } from '../scene/scene';
import { Playback } from './playback';
import { Prediction } from './prediction';
import { Walker } from './walker';
import { Workspace } from './workspace';

export interface SessionListener {
  sceneChanged(): void;
  progressed(): void;
  finished(): void;
}

/** All that one element knows, without any DOM. */
export class Session {
  readonly workspace: Workspace;
  readonly playback: Playback;
  readonly walker: Walker;
  readonly prediction: Prediction;

  constructor(engine: Engine, scene: Scene, listener: SessionListener) {
    this.workspace = new Workspace(engine, scene, {
      sceneChanged: () => {
        this.playback.sceneChanged();
        this.walker.replan();
        this.prediction.begin();
        listener.sceneChanged();
      },
      progressed: () => {
        this.playback.settle();
        listener.progressed();
      },
    });
    this.playback = new Playback(this.workspace, listener.finished);
    this.walker = new Walker(this.workspace);
    this.prediction = new Prediction(this.playback);
  }

  get isMoving(): boolean {
    return this.playback.isPlaying || this.walker.isWalking;
  }

  tick(seconds: number): void {
    this.playback.tick(seconds);
    this.walker.tick(seconds);
  }

  /** Stops all work and frees the engine's memory. The session can be used again afterwards. */
  release(): void {
    this.playback.pause();
    this.walker.dismiss();
    this.workspace.release();
  }
}
