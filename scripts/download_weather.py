"""Download a GeoSphere Austria station's daily temperatures as date,tmin,tmax.

    python scripts/download_weather.py 3805 2024-02-01 2024-04-30 pythondemos/data/krems.csv

The dataset is klima-v2-1d (doi:10.60669/gs6w-jd70, CC BY 4.0); credit it wherever it is used.
"""

import argparse
import json
import math
import os
import sys
from collections.abc import Sequence
from datetime import date, datetime
from http.client import HTTPException
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import urlopen

SERVICE = "https://dataset.api.hub.geosphere.at/v1/station/historical/klima-v2-1d"
TIMEOUT_SECONDS = 60


class DownloadError(Exception):
    pass


def fetch(url: str, station: int, start: date, end: date) -> Any:
    query = {"parameters": "tlmin,tlmax", "station_ids": station, "start": start, "end": end}
    try:
        with urlopen(f"{url}?{urlencode(query, safe=',')}", timeout=TIMEOUT_SECONDS) as reply:
            body = reply.read()
    except HTTPError as error:
        with error:
            detail = " ".join(error.read(300).decode(errors="replace").split())
        raise DownloadError(f"the service answered {error.code} {error.reason}: {detail}") from None
    except (OSError, HTTPException, ValueError) as error:
        raise DownloadError(f"no complete answer from {url}: {error}") from None
    try:
        return json.loads(body)
    except ValueError:
        raise DownloadError("the answer is not JSON") from None


def complete_days(answer: Any) -> list[tuple[date, float, float]]:
    try:
        series = answer["features"][0]["properties"]["parameters"]
        days = [datetime.fromisoformat(time).date() for time in answer["timestamps"]]
        rows = zip(days, series["tlmin"]["data"], series["tlmax"]["data"], strict=True)
        known = [
            (day, float(low), float(high)) for day, low, high in rows if None not in (low, high)
        ]
    except (LookupError, TypeError, ValueError) as error:
        raise DownloadError(f"the answer is not a station's daily series: {error!r}") from None
    return sorted(row for row in known if math.isfinite(row[1] + row[2]))


def write(path: Path, rows: Sequence[tuple[date, float, float]]) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    lines = ["date,tmin,tmax", *(f"{day},{low},{high}" for day, low, high in rows)]
    try:
        try:
            partial.write_bytes("".join(f"{line}\n" for line in lines).encode())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise DownloadError(f"cannot write {path}: {error.strerror}") from None


def day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"'{text}' is not a day such as 2024-02-01") from None


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("station", type=int, help="GeoSphere's number for the station")
    parser.add_argument("start", type=day, help="the first day")
    parser.add_argument("end", type=day, help="the last day")
    parser.add_argument("output", type=Path, help="the CSV file to write")
    parser.add_argument("--url", default=SERVICE, help="the address of the dataset")
    options = parser.parse_args(arguments)
    if options.end < options.start:
        parser.error("the last day is before the first")
    if options.output.is_dir():
        parser.error(f"{options.output} is a folder: name the file to write")
    try:
        rows = complete_days(fetch(options.url, options.station, options.start, options.end))
        if not rows:
            raise DownloadError(f"station {options.station} has no temperatures for these days")
        write(options.output, rows)
    except DownloadError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    missing = (options.end - options.start).days + 1 - len(rows)
    print(f"{options.output}: {len(rows)} days written, {missing} missing")
    return 0


if __name__ == "__main__":
    sys.exit(main())
