// The part of three.js r111 that the viewer uses. Debian's libjs-three has declarations for its examples only.

declare namespace THREE {
  const BackSide: number, DoubleSide: number, GreaterDepth: number, LessEqualDepth: number;

  class Vector3 {
    constructor(x?: number, y?: number, z?: number);
    x: number;
    y: number;
    z: number;
    set(x: number, y: number, z: number): this;
    copy(other: Vector3): this;
    clone(): Vector3;
    add(other: Vector3): this;
    sub(other: Vector3): this;
    lerp(other: Vector3, share: number): this;
    applyQuaternion(turn: Quaternion): this;
    project(camera: PerspectiveCamera): this;
    length(): number;
    distanceTo(other: Vector3): number;
    fromArray(array: number[], offset?: number): this;
    toArray(): number[];
  }
  class Quaternion {
    w: number;
  }
  class Matrix4 {
    elements: number[];
    getInverse(of: Matrix4): this;
  }
  class Box3 {
    isEmpty(): boolean;
    expandByPoint(point: Vector3): this;
    getSize(into: Vector3): Vector3;
    getCenter(into: Vector3): Vector3;
  }
  class Color {
    constructor(css: string);
    r: number;
    g: number;
    b: number;
  }

  class BufferAttribute<T = Float32Array> {
    constructor(array: T, itemSize: number);
    array: T;
    needsUpdate: boolean;
    setXYZ(index: number, x: number, y: number, z: number): this;
    setXYZW(index: number, x: number, y: number, z: number, w: number): this;
  }
  class InstancedBufferAttribute extends BufferAttribute {}
  class BufferGeometry {
    setAttribute(name: string, attribute: BufferAttribute): this;
    getAttribute(name: string): BufferAttribute;
    setIndex(index: BufferAttribute<Uint32Array>): void;
    dispose(): void;
  }
  class InstancedBufferGeometry extends BufferGeometry {
    maxInstancedCount: number;
  }
  class EdgesGeometry extends BufferGeometry {
    constructor(of: BufferGeometry, degrees: number);
  }
  class ShaderMaterial {
    constructor(parameters: {
      vertexShader: string;
      fragmentShader: string;
      uniforms: Record<string, { value: unknown }>;
      extensions?: { derivatives: boolean };
      side?: number;
      transparent?: boolean;
      depthWrite?: boolean;
      depthFunc?: number;
      polygonOffset?: boolean;
      polygonOffsetFactor?: number;
      polygonOffsetUnits?: number;
    });
    dispose(): void;
  }

  class Object3D {
    readonly position: Vector3;
    readonly rotation: { set(x: number, y: number, z: number, order: "YXZ"): void };
    readonly quaternion: Quaternion;
    matrix: Matrix4;
    visible: boolean;
    frustumCulled: boolean;
    renderOrder: number;
    add(...children: Object3D[]): this;
    lookAt(point: Vector3): void;
    updateMatrix(): void;
    updateMatrixWorld(): void;
  }
  class Group extends Object3D {}
  class Scene extends Object3D {}
  class Mesh extends Object3D {
    constructor(geometry: BufferGeometry, material: ShaderMaterial);
    material: ShaderMaterial;
  }
  class LineSegments extends Object3D {
    constructor(geometry: BufferGeometry, material: ShaderMaterial);
    material: ShaderMaterial;
  }
  class PerspectiveCamera extends Object3D {
    constructor(fieldOfView: number);
    aspect: number;
    near: number;
    far: number;
    projectionMatrix: Matrix4;
    updateProjectionMatrix(): void;
  }
  class WebGLRenderer {
    constructor(parameters: { canvas: HTMLCanvasElement; context: WebGLRenderingContext; alpha: boolean });
    renderLists: { dispose(): void };
    setDrawingBufferSize(width: number, height: number, pixelRatio: number): void;
    render(scene: Scene, camera: PerspectiveCamera): void;
  }
}
