FROM debian:trixie-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates python3-venv && rm -rf /var/lib/apt/lists/*
COPY pyproject.toml README.md LICENSE /build/
COPY src /build/src
RUN python3 -m venv /opt/highdie && /opt/highdie/bin/pip install --no-cache-dir "/build[postgresql]" && rm -r /build
RUN useradd --uid 10001 --create-home highdie && install -d -o highdie -g highdie -m 700 /data
# The second makes /data/highdie the data folder of every command.
ENV PATH=/opt/highdie/bin:/usr/bin:/bin XDG_DATA_HOME=/data
USER highdie
VOLUME /data
EXPOSE 8642
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8642); c.request('GET', '/health'); exit(c.getresponse().status != 200)"]
CMD ["highdie", "serve", "--host", "0.0.0.0"]
