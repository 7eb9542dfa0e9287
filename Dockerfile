FROM python:3.11-slim AS build
RUN python -m venv /opt/warledger
COPY requirements.txt /src/
RUN /opt/warledger/bin/pip install --no-cache-dir -r /src/requirements.txt
COPY . /src
RUN /opt/warledger/bin/pip install --no-cache-dir --no-deps /src

FROM python:3.11-slim
# A new volume takes its owner and mode from the folder that it is mounted on.
RUN useradd --uid 10001 --create-home warledger \
    && install -d -o warledger -g warledger -m 700 /data
COPY --from=build /opt/warledger /opt/warledger
ENV PATH=/opt/warledger/bin:$PATH PYTHONUNBUFFERED=1 WARLEDGER_HOME=/data
USER warledger
WORKDIR /home/warledger
CMD ["warledger", "help"]
