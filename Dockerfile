# UNTESTED: this image has never been built or run. Using it: docs/operator/operating.md.
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/parlour \
    && /opt/parlour/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]"

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home parlour && install -d -o parlour -g parlour -m 700 /data
COPY --from=build /opt/parlour /opt/parlour
ENV PATH=/opt/parlour/bin:$PATH PYTHONUNBUFFERED=1
USER parlour
# The database and its backups go here.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["parlour"]
CMD ["run"]
