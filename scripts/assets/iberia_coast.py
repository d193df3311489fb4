"""Bend the real coastline to fit the board's cities, which stand well away from their true places."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from scipy.interpolate import RBFInterpolator
from shapely.geometry import Point, Polygon, box

from render.iberia.picture.layout import MAP_HEIGHT, WIDTH, layout
from rules.iberia.components import components
from scripts.assets.iberia_layout import SURVEY

PENINSULA = {"Spain", "Portugal", "Andorra", "Gibraltar"}
ABROAD = {"France", "Morocco", "Algeria"}
INLAND_PINS = ("andorra_la_vella", "girona", "madrid", "badajoz", "pamplona", "santiago_de_compostela")
#: A degree of longitude at 40 degrees north, in degrees of latitude.
NARROWING = (0.766, 1)
#: How far out each band of paler sea reaches.
SHALLOWS = (62, 38, 20, 8)


def build(source: Path, target: Path) -> None:
    countries = _countries(json.loads((source / "countries-10m.json").read_text()))
    sites = layout().cities
    pins = [*components().ports, *INLAND_PINS]
    bend = RBFInterpolator(
        np.array([SURVEY[city][2:] for city in pins]) * NARROWING,
        np.array([sites[city].at for city in pins]),
        kernel="thin_plate_spline",
        smoothing=0.02,
    )

    def bent(names: set[str]) -> Any:
        land = shapely.union_all([countries[name] for name in sorted(names)]) & box(-12, 33, 7, 46)
        return shapely.transform(land.segmentize(0.1), lambda points: bend(points * NARROWING)).buffer(0)

    # A little land under every city, so that none stands in the sea.
    footings = [Point(site.at).buffer(14 if city in pins else 34) for city, site in sites.items()]
    home = _smooth(shapely.union_all([bent(PENINSULA), *footings]))
    land = _smooth(shapely.union_all([home, bent(ABROAD)]))
    coast = {
        "peninsula": _rings(home),
        "land": _rings(land),
        "shallows": [_rings(land.buffer(reach * 1.4).buffer(-reach * 0.4)) for reach in SHALLOWS],
    }
    target.write_text(json.dumps(coast, separators=(",", ":")) + "\n")


def _countries(topology: dict[str, Any]) -> dict[str, Any]:
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]

    def outline(indices: list[int]) -> Any:
        points = np.vstack([arcs[i] if i >= 0 else arcs[~i][::-1] for i in indices])
        return Polygon(points if len(points) > 3 else None).buffer(0)

    return {
        country["properties"]["name"]: shapely.union_all(
            [
                outline(rings[0])
                for rings in (country["arcs"] if country["type"] == "MultiPolygon" else [country["arcs"]])
            ]
        )
        for country in topology["objects"]["countries"]["geometries"]
        if country["properties"]["name"] in PENINSULA | ABROAD
    }


def _smooth(land: Any) -> Any:
    """Close the creeks and drop the islets that a pen of the coast's width could not draw."""
    parts = shapely.get_parts(land.buffer(2).buffer(-3.5).buffer(1.5))
    return shapely.union_all([Polygon(part.exterior) for part in parts if part.area > 90])


def _rings(land: Any) -> list[list[list[float]]]:
    """Outlines only: the sheet's edge is cut so that no sea is left enclosed."""
    parts = shapely.get_parts((land & box(-20, -20, WIDTH + 20, MAP_HEIGHT + 20)).simplify(0.3))
    return [[[round(x, 1), round(y, 1)] for x, y in part.exterior.coords] for part in parts]
